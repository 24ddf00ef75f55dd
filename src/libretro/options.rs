//! The engine's settings as core options, through the newest interface that the frontend has.

use std::ffi::{CStr, c_uint};
use std::{array, iter, ptr};

use libretro_rs::sys;

use super::frontend::{self, Frontend};
use super::session::with_engine;
use crate::engine::{Category, Choice, Setting, Settings};

/// Newer than the bindings.
const LANGUAGE_CZECH: sys::retro_language = 27;

pub fn declare(frontend: &Frontend) {
    // SAFETY: the command takes an `unsigned`.
    let version =
        unsafe { frontend.ask::<c_uint>(sys::RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, 0) };
    match version {
        None | Some(0) => declare_variables(frontend),
        Some(1) => declare_v1(frontend),
        Some(_) => declare_v2(frontend),
    }
}

/// Each setting, and then the `None` that stands for a list's blank last item.
fn settings_and_end() -> impl Iterator<Item = Option<&'static Setting>> {
    Setting::ALL.iter().map(Some).chain([None])
}

fn pointer(text: Option<&CStr>) -> *const std::ffi::c_char {
    text.map_or(ptr::null(), CStr::as_ptr)
}

fn definition(setting: Option<&Setting>) -> sys::retro_core_option_definition {
    let choices = setting.map_or(&[][..], |setting| setting.choices);
    sys::retro_core_option_definition {
        key: pointer(setting.map(|setting| setting.key)),
        desc: pointer(setting.map(|setting| setting.label)),
        info: pointer(setting.map(|setting| setting.help)),
        values: array::from_fn(|index| sys::retro_core_option_value {
            value: pointer(choices.get(index).map(|choice| choice.value)),
            label: pointer(choices.get(index).map(|choice| choice.label)),
        }),
        default_value: pointer(setting.map(|setting| setting.choices[setting.default].value)),
    }
}

fn declare_v2(frontend: &Frontend) {
    let mut categories: Vec<_> = (Category::ALL.into_iter().map(Some).chain([None]))
        .map(|category| sys::retro_core_option_v2_category {
            key: pointer(category.map(|category| category.key)),
            desc: pointer(category.map(|category| category.label)),
            info: pointer(category.map(|category| category.help)),
        })
        .collect();
    let mut definitions: Vec<_> = settings_and_end()
        .map(|setting| {
            let plain = definition(setting);
            sys::retro_core_option_v2_definition {
                key: plain.key,
                desc: plain.desc,
                desc_categorized: ptr::null(),
                info: plain.info,
                info_categorized: ptr::null(),
                category_key: pointer(
                    setting
                        .and_then(|setting| setting.category)
                        .map(|category| category.key),
                ),
                values: plain.values,
                default_value: plain.default_value,
            }
        })
        .collect();
    let options = sys::retro_core_options_v2 {
        categories: categories.as_mut_ptr(),
        definitions: definitions.as_mut_ptr(),
    };
    // SAFETY: both lists end with a blank item. False means only that categories are not shown.
    unsafe { frontend.tell(sys::RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, &options) };
}

fn declare_v1(frontend: &Frontend) {
    let definitions: Vec<_> = settings_and_end().map(definition).collect();
    // SAFETY: the list ends with a blank item.
    unsafe { frontend.tell(sys::RETRO_ENVIRONMENT_SET_CORE_OPTIONS, &definitions[..]) };
}

/// The oldest interface takes `Label; default|second|third`.
fn declare_variables(frontend: &Frontend) {
    let lines: Vec<_> = (Setting::ALL.iter())
        .map(|setting| {
            let (before, from_default) = setting.choices.split_at(setting.default);
            let values: Vec<_> = from_default
                .iter()
                .chain(before)
                .map(Choice::value)
                .collect();
            [setting.label(), "; ", &values.join("|"), "\0"].concat()
        })
        .collect();
    let variables: Vec<_> = iter::zip(Setting::ALL, &lines)
        .map(|(setting, line)| (setting.key.as_ptr(), line.as_ptr().cast()))
        .chain([(ptr::null(), ptr::null())])
        .map(|(key, value)| sys::retro_variable { key, value })
        .collect();
    // SAFETY: the list ends with a blank item.
    unsafe { frontend.tell(sys::RETRO_ENVIRONMENT_SET_VARIABLES, &variables[..]) };
}

pub fn read_if_changed(frontend: &Frontend) {
    // SAFETY: the command takes a `bool`.
    if unsafe { frontend.ask(sys::RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, false) } == Some(true) {
        read(frontend);
    }
}

pub fn read(frontend: &Frontend) {
    let settings = settings(frontend);
    with_engine(|engine| engine.set_settings(settings));
}

/// Every option and the frontend's language. A missing or unknown value is the default.
pub fn settings(frontend: &Frontend) -> Settings {
    let mut settings = Settings::default();
    settings.set_system_language(language(frontend));
    for setting in Setting::ALL {
        let blank = sys::retro_variable {
            key: setting.key.as_ptr(),
            value: ptr::null(),
        };
        // SAFETY: the command takes a `retro_variable`, and sets its value to a string or null.
        let value = unsafe {
            let variable = frontend.ask(sys::RETRO_ENVIRONMENT_GET_VARIABLE, blank);
            variable.and_then(|variable| frontend::string(variable.value))
        };
        if let Some(value) = value.and_then(|value| value.to_str().ok()) {
            settings.set(setting.key(), value);
        }
    }
    settings
}

fn language(frontend: &Frontend) -> &'static str {
    // SAFETY: the command takes an `unsigned`.
    match unsafe { frontend.ask::<c_uint>(sys::RETRO_ENVIRONMENT_GET_LANGUAGE, 0) } {
        Some(sys::retro_language_RETRO_LANGUAGE_FRENCH) => "fr",
        Some(sys::retro_language_RETRO_LANGUAGE_SPANISH) => "es",
        Some(sys::retro_language_RETRO_LANGUAGE_GERMAN) => "de",
        Some(sys::retro_language_RETRO_LANGUAGE_ITALIAN) => "it",
        Some(LANGUAGE_CZECH) => "cs",
        _ => "en",
    }
}
