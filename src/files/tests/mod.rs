mod disk;
mod puzzle_files;
mod rows;

use super::Reading;

fn sizes(reading: &Reading) -> Vec<Vec<i64>> {
    reading.puzzles.iter().map(|puzzle| puzzle.row().numbers().to_vec()).collect()
}
