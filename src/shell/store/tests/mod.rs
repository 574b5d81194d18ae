//! What is kept between runs and between windows, tried in the whole window.

mod no_lost_work;
mod sessions;
mod two_windows;

use std::{path::Path, sync::atomic::Ordering::Relaxed};

use egui::{Event, Modifiers};

use crate::{
    app::{App, DialogAnswer},
    shell::{
        Shell, Start,
        test_window::{FakeDialog, MERGE, Window},
    },
    text::{Lang, Locale},
};
