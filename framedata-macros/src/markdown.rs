//! Markdown for hovers and docs.

/// Markdown that shows `text` as it is, whatever backticks it holds.
pub fn text_block(text: &str) -> String {
    let mut fence = String::from("```");
    while text.contains(&fence) {
        fence += &fence.clone();
    }
    format!("\n\n{fence}text\n{}\n{fence}", text.trim_end())
}
