mod disk;
mod puzzle_files;
mod rows;

use super::Reading;

fn sizes(reading: &Reading) -> Vec<Vec<i64>> {
    reading.puzzles.iter().map(|puzzle| puzzle.piles().sizes().to_vec()).collect()
}
