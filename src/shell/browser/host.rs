//! What the scripts in `web` do for the app, and document.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "host")]
extern "C" {
    #[wasm_bindgen(js_name = runWorkSoon)]
    pub fn run_work_soon();
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(most_bytes: usize, then: JsValue);
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str, then: JsValue);
    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(png: Option<Vec<u8>>, then: JsValue);
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(address: &str);
    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash(detail: &str);
}

#[wasm_bindgen(raw_module = "storage")]
extern "C" {
    #[wasm_bindgen(js_name = readItem)]
    pub fn read_item(path: &str) -> Option<String>;
    #[wasm_bindgen(js_name = itemChanged)]
    pub fn item_changed(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = itemPaths)]
    pub fn item_paths() -> Vec<String>;
    #[wasm_bindgen(js_name = writeItem)]
    pub fn write_item(path: &str, text: Option<&str>);
    #[wasm_bindgen(js_name = askForTurn)]
    pub fn ask_for_turn() -> bool;
    #[wasm_bindgen(js_name = failedForRoom)]
    pub fn failed_for_room() -> Option<bool>;
}

#[wasm_bindgen(raw_module = "locks")]
extern "C" {
    #[wasm_bindgen(js_name = takeLock)]
    pub fn take_lock(path: &str) -> bool;
    #[wasm_bindgen(js_name = freeLock)]
    pub fn free_lock(path: &str);
}
