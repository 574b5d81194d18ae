//! The checker, tried on faults that are put there on purpose.

use egui::{Align2, Color32, FontId, Rect, Ui, pos2, vec2};

use super::{Fault, subject::Subject};
use crate::shell::test_window::Window;

fn faults_of(zoom: f32, draw: impl Fn(&mut Ui) + 'static) -> Vec<Fault> {
    let mut window = Window::drawing(draw);
    window.harness.ctx.set_zoom_factor(zoom);
    window.harness.run_steps(5);
    window.layout_faults(11.0)
}

fn write(ui: &Ui, x: f32, text: &str) {
    ui.painter().text(pos2(x, 50.0), Align2::LEFT_TOP, text, FontId::proportional(14.0), Color32::BLACK);
}

#[test]
fn text_over_text_is_found_unless_it_is_in_a_popup() {
    let pair = |x| {
        faults_of(1.0, move |ui| {
            write(ui, 20.0, "under");
            write(ui, x, "over");
        })
    };
    assert_eq!(pair(30.0), [Fault::Overlap("under".into(), "over".into())]);
    assert_eq!(pair(90.0), []);
    let in_popup = faults_of(1.0, |ui| {
        write(ui, 20.0, "under");
        egui::Frame::popup(ui.style()).show(ui, |ui| write(ui, 30.0, "over"));
    });
    assert_eq!(in_popup, []);
}

#[test]
fn cut_text_is_found_unless_it_scrolls() {
    assert_eq!(faults_of(1.0, |ui| write(ui, 380.0, "past the edge")), [Fault::CutOff("past the edge".into())]);
    let lines = |ui: &mut Ui| (0..40).for_each(|_| drop(ui.label("line")));
    assert!(faults_of(1.0, lines).contains(&Fault::CutOff("line".into())));
    assert_eq!(faults_of(1.0, move |ui| egui::ScrollArea::vertical().show(ui, lines).inner), []);
}

#[test]
fn elided_text_and_a_button_out_of_view_are_found() {
    let elided = faults_of(1.0, |ui| drop(ui.add(egui::Label::new("long ".repeat(50)).truncate())));
    assert!(matches!(elided[..], [Fault::Elided(_)]), "{elided:?}");
    let outside = Rect::from_min_size(pos2(500.0, 20.0), vec2(60.0, 20.0));
    assert_eq!(faults_of(1.0, move |ui| drop(ui.put(outside, egui::Button::new("Go")))), [Fault::CutOff("Go".into())]);
}

#[test]
fn size_is_measured_after_zoom() {
    assert_eq!(faults_of(0.5, |ui| write(ui, 20.0, "small")), [Fault::TooSmall("small".into(), 7.0)]);
}

#[test]
fn a_subject_that_is_not_in_view_is_missed() {
    let mut window = Window::new();
    assert_eq!(window.missing(Subject::Table), []);
    window.click("Play");
    assert_eq!(window.missing(Subject::Table), [Fault::Missing("Table".into())]);
}
