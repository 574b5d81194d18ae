//! What `web/host.js` does for the app, and documents.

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
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link(address: &str);
    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash(detail: &str);

    #[wasm_bindgen(catch, js_name = readItem)]
    pub fn read_item(path: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    pub fn write_item(path: &str, text: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    pub fn remove_item(path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = itemPaths)]
    pub fn item_paths() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = takeLock)]
    pub fn take_lock(path: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_name = freeLock)]
    pub fn free_lock(path: &str) -> Result<(), JsValue>;
}
