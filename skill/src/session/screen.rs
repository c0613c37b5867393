//! The assistant's screen.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use ovos_locale::Language;
use serde_json::{Value, json};

use crate::Session;
use crate::json_file::Object;

const IMAGE: &str = "SYSTEM_ImageFrame";
const ANIMATION: &str = "SYSTEM_AnimatedImageFrame";

/// Something for [`Session::show`]: a page, and the values that it displays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Page {
    names: Vec<String>,
    values: Object,
    /// Null for the screen's own time, else seconds, or true for ever.
    stays: Value,
}

impl Page {
    /// A page by its name: one of the skill's [own](crate::Skill::screen_files), or one of the
    /// screen's, such as `SYSTEM_Face`.
    pub fn new(name: &str) -> Self {
        Self { names: Vec::new(), values: Object::new(), stays: Value::Null }.and(name)
    }

    /// A text. It takes the value `title`.
    pub fn text(text: impl Into<String>) -> Self {
        Self::new("SYSTEM_TextFrame").with("text", text.into()).with("title", ())
    }

    /// An image by its URL, its path, or its name among the skill's own files. A `.gif` is
    /// animated. It takes the values `title`, `caption`, `fill` and `background_color`.
    pub fn image(image: &str) -> Self {
        let is_animated =
            Path::new(image).extension().is_some_and(|it| it.eq_ignore_ascii_case("gif"));
        let page = Self::new(if is_animated { ANIMATION } else { IMAGE }).with("image", image);
        // The screen would keep those of the last image.
        let unset = ["title", "caption", "fill", "background_color"];
        unset.into_iter().fold(page, |page, key| page.with(key, ()))
    }

    /// A page of the web.
    pub fn url(url: &str) -> Self {
        Self::new("SYSTEM_UrlFrame").with("url", url)
    }

    /// Sets a value.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.values.insert(key.to_string(), value.into());
        self
    }

    /// Adds a page that the user can swipe to. All have the same values.
    pub fn and(mut self, name: &str) -> Self {
        self.names.push(name.trim_end_matches(".qml").to_string());
        self
    }

    /// Keeps it up for this long, in whole seconds, in place of the screen's own time.
    pub fn stay_for(self, time: Duration) -> Self {
        Self { stays: time.as_secs().max(1).into(), ..self }
    }

    /// Keeps it up until [`Session::release_screen`].
    pub fn stay(self) -> Self {
        Self { stays: true.into(), ..self }
    }
}

impl<L: Language> Session<L> {
    /// Shows a page. Without a screen, nothing happens.
    pub fn show(&self, page: &Page) {
        self.update_screen(page);
        let data = json!({
            "page_names": page.names, "index": 0, "__idle": page.stays, "__animations": false,
        });
        self.tell_screen("gui.page.show", data);
    }

    /// Sends a page's values, without bringing it to the front.
    pub fn update_screen(&self, page: &Page) {
        let mut values = Value::from(page.values.clone());
        if let Some(file) = values["image"].as_str().and_then(|name| self.find_image(name)) {
            values["image"] = file.into();
        }
        self.tell_screen("gui.value.set", values);
    }

    /// Takes the skill's pages and values off the screen.
    pub fn release_screen(&self) {
        self.tell_screen("gui.clear.namespace", json!({}));
        self.tell_screen("mycroft.gui.screen.close", json!({"skill_id": self.link.id}));
    }

    /// The screen is another program, so it needs a whole path.
    fn find_image(&self, name: &str) -> Option<String> {
        let own = self.link.screen_folder.iter();
        let own = own.flat_map(|folder| ["", "qt5", "qt6"].map(|it| folder.join(it).join(name)));
        let file = own.chain([name.into()]).find(|path| path.is_file())?;
        std::path::absolute(file).ok()?.into_os_string().into_string().ok()
    }

    fn tell_screen(&self, topic: &str, mut data: Value) {
        if self.config("/gui/disable_gui") != true {
            data["__from"] = self.link.id.as_str().into();
            self.tell(topic, data);
        }
    }
}

/// Writes a skill's pages and images to where the screen looks for them.
pub(crate) fn install_files(folder: &Path, files: &[(&str, &[u8])]) -> io::Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        if fs::read(&path).ok().as_deref() != Some(bytes) {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}
