//! An empty eframe page: the baseline for the HTML file's first frame. `packaging/build_html.py --bare` builds it.

#[cfg(target_arch = "wasm32")]
mod page {
    use wasm_bindgen::prelude::*;

    struct Bare;

    impl eframe::App for Bare {
        fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
            ui.label("Stone Game");
        }
    }

    /// As much of the app's own as `web/page.js` needs to start it.
    #[wasm_bindgen]
    pub struct Page;

    #[wasm_bindgen]
    impl Page {
        pub async fn start(canvas: web_sys::HtmlCanvasElement) -> Result<Page, JsValue> {
            eframe::WebRunner::new().start(canvas, Default::default(), Box::new(|_| Ok(Box::new(Bare)))).await?;
            Ok(Self)
        }
    }
}

fn main() {}
