//! A table too large for numbers, as a picture.

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};

use crate::figure::{Grid, Heat, Palette, Role, Sample};

/// The texture is uploaded again only when the picture changes.
pub struct HeatMap {
    pub heat: Heat,
    palette: Palette,
    texture: TextureHandle,
}

impl HeatMap {
    pub fn new(ui: &Ui, heat: Heat, palette: Palette, earlier: Option<Self>) -> Self {
        let same = earlier
            .filter(|old| old.palette == palette && old.heat.size == heat.size && old.heat.samples == heat.samples);
        let texture = same.map_or_else(|| upload(ui, &heat, palette), |same| same.texture);
        Self { heat, palette, texture }
    }

    pub fn paint(&self, ui: &Ui, grid: &Grid) {
        let whole_texture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter_at(grid.body()).image(self.texture.id(), self.heat.rect, whole_texture, Color32::WHITE);
    }
}

fn upload(ui: &Ui, heat: &Heat, palette: Palette) -> TextureHandle {
    let shades: Vec<_> = (-32..=32_i8).map(|level| palette.heat(f32::from(level) / 32.0)).collect();
    let unfilled = palette.colour(Role::Band);
    let colour = |sample: &Sample| match *sample {
        Sample::Outside => Color32::TRANSPARENT,
        Sample::Unfilled => unfilled,
        Sample::Level(level) => shades[(level * 32.0 + 32.5) as usize],
    };
    let image = ColorImage::new(heat.size, heat.samples.iter().map(colour).collect());
    ui.ctx().load_texture("heat", image, TextureOptions::NEAREST)
}
