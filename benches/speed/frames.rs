//! A frame's CPU work on long rows, beside the same thing on twelve piles.

use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};
use stone_game::bench::Window;

use crate::{median, report, row, sizes, time};

fn pan(window: &mut Window, frame: usize) {
    let delta = vec2(7.0, -5.0) * if frame % 120 < 80 { 1.0 } else { -1.0 };
    window.frame(vec![Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta,
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    }]);
}

fn zoom(window: &mut Window, factor: f32) {
    window.frame(vec![Event::Zoom(factor)]);
}

type Activity = fn(&mut Window, usize);

pub fn all() {
    let activities: [(&str, f32, Activity); 9] = [
        ("stepping", 1.0, |window, frame| window.scrub(0.3, frame as u64 % 40)),
        ("scrubbing", 1.0, |window, frame| window.scrub((frame % 97) as f64 / 97.0, 0)),
        ("scrubbing the heat map", 0.0001, |window, frame| window.scrub((frame % 97) as f64 / 97.0, 0)),
        ("panning", 1.0, pan),
        ("panning the heat map", 0.1, pan),
        ("zooming", 1.0, |window, frame| zoom(window, if frame % 80 < 40 { 0.88 } else { 1.0 / 0.88 })),
        ("playing", 1.0, |window, _| window.play()),
        ("dragging a pile (with the table)", 1.0, |window, _| window.resize_middle_pile()),
        ("dragging a pile (wrong order)", 1.0, |window, frame| {
            if frame == 0 {
                window.use_wrong_order();
            }
            window.resize_middle_pile();
        }),
    ];
    for (name, start_zoom, activity) in activities {
        let cost = |count| {
            let mut window = Window::new("stones", &row(count, 99));
            window.scrub(1.0, 0);
            (0..3).for_each(|_| window.frame(vec![Event::PointerMoved(pos2(400.0, 300.0))]));
            zoom(&mut window, start_zoom);
            time(240, |frame| activity(&mut window, frame))
        };
        let twelve = cost(12);
        for count in [500, 5_000] {
            report(&format!("{name}, {count} piles"), cost(count), "12 piles", twelve);
        }
    }
    let mut window = Window::new("stones", &row(12, 99));
    let stepping = time(180, |frame| window.scrub(0.3, frame as u64 % 40));
    report("a press in the lesson", time(180, |_| window.teach()), "stepping 12 piles", stepping);
}

/// Each other problem at its limit, beside the stone game at its own.
pub fn problems() {
    let activities: [(&str, usize, Activity); 5] = [
        ("stepping", 240, |window, frame| window.scrub(0.9, frame as u64 % 40)),
        ("trying candidates", 240, |window, _| window.try_next_candidate()),
        ("panning", 240, pan),
        ("playing", 240, |window, _| window.play()),
        ("one edit", 15, |window, _| window.resize_middle_pile()),
    ];
    let letters: String = sizes(5_000, 4).iter().map(|&size| char::from(b'a' + size as u8)).collect();
    let rows = [
        ("merge", row(1_000, 99)),
        ("ring", row(500, 99)),
        ("chain", row(1_001, 99)),
        ("balloons", row(1_000, 99)),
        ("palindrome", letters),
    ];
    for (name, frames, activity) in activities {
        let open = |problem, row: &str| {
            let mut window = Window::new(problem, row);
            window.scrub(0.9, 0);
            if name == "panning" {
                window.frame(vec![Event::PointerMoved(pos2(200.0, 300.0))]);
            }
            window
        };
        // Letters have no size to change.
        for (problem, items) in rows.iter().filter(|(problem, _)| name != "one edit" || *problem != "palindrome") {
            let mut ours = open(problem, items);
            let mut stones = open("stones", &row(5_000, 99));
            // The two take turns, so that a busy spell of the machine slows both.
            let cost = |window: &mut Window, frame| time(1, |_| activity(window, frame));
            let (ours, stones) = (0..frames).map(|frame| (cost(&mut ours, frame), cost(&mut stones, frame))).unzip();
            report(&format!("{name}, {problem}"), median(ours), "5,000 stones", median(stones));
        }
    }
}
