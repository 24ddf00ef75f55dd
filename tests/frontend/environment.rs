//! The frontend's answers to a core's environment calls.

use std::ffi::{CStr, CString, c_char, c_uint, c_void};
use std::{mem, ptr, slice};

use libretro_rs::sys;

use super::host::{Host, Level, OfferedOption, reenter, with_host};

pub(super) const GET_SAVESTATE_CONTEXT: u32 = 72 | sys::RETRO_ENVIRONMENT_EXPERIMENTAL;
const GET_NETPLAY_CLIENT_INDEX: u32 = 82 | sys::RETRO_ENVIRONMENT_EXPERIMENTAL;

pub(super) unsafe extern "C" fn answer(command: c_uint, data: *mut c_void) -> bool {
    reenter(Some(command));
    with_host(|host| {
        host.environment_calls += 1;
        // SAFETY: the core passes the type that libretro.h gives for the command.
        !host.refused.contains(&command)
            && unsafe { give(host, command, data) || take(host, command, data) }
    })
}

/// The calls that ask for something. `data` must have the command's type.
unsafe fn give(host: &mut Host, command: u32, data: *mut c_void) -> bool {
    let c_string = |text: Option<&CString>| text.map_or(ptr::null(), |text| text.as_ptr());
    // SAFETY: the caller's promise.
    unsafe {
        match (command, host.av_enable) {
            (sys::RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, Some(bits)) => put(data, bits),
            (GET_SAVESTATE_CONTEXT, _) => put(data, host.savestate_context),
            (
                sys::RETRO_ENVIRONMENT_GET_CAN_DUPE | sys::RETRO_ENVIRONMENT_GET_INPUT_BITMASKS,
                _,
            ) => put(data, true),
            (GET_NETPLAY_CLIENT_INDEX, _) => {
                return host.client_index.map(|index| put(data, index)).is_some();
            }
            (sys::RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION, _) => put(data, 1_u32),
            (sys::RETRO_ENVIRONMENT_GET_LANGUAGE, _) => put(data, host.language),
            (sys::RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY, _) => {
                put(data, c_string(host.system_directory.as_ref()));
            }
            (sys::RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, _) => {
                put(data, c_string(host.save_directory.as_ref()));
            }
            (sys::RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, _) => {
                put(data, host.options_version.unwrap_or(2));
            }
            (sys::RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, _) => {
                put(data, mem::take(&mut host.variables_changed));
            }
            (sys::RETRO_ENVIRONMENT_GET_VARIABLE, _) => {
                let variable = &mut *data.cast::<sys::retro_variable>();
                let key = CStr::from_ptr(variable.key).to_string_lossy();
                variable.value = c_string(host.variables.get(&*key));
            }
            (sys::RETRO_ENVIRONMENT_GET_LOG_INTERFACE, _) => put(data, on_log as *const c_void),
            (sys::RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, _) => {
                put(data, on_rumble as *const c_void);
            }
            _ => return false,
        }
    }
    true
}

/// The calls that tell something. `data` must have the command's type.
unsafe fn take(host: &mut Host, command: u32, data: *mut c_void) -> bool {
    let options_version = host.options_version.unwrap_or(2);
    // SAFETY: the caller's promise.
    unsafe {
        match command {
            sys::RETRO_ENVIRONMENT_SET_PIXEL_FORMAT => {
                let format = *data.cast();
                host.pixel_format = Some(format);
                return format == sys::retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565
                    || !host.takes_only_rgb565
                        && format == sys::retro_pixel_format_RETRO_PIXEL_FORMAT_XRGB8888;
            }
            sys::RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME => host.supports_no_game = *data.cast(),
            sys::RETRO_ENVIRONMENT_SHUTDOWN => host.shutdowns += 1,
            sys::RETRO_ENVIRONMENT_SET_MESSAGE => host
                .messages
                .push(text((*data.cast::<sys::retro_message>()).msg)),
            sys::RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS => {
                host.descriptors = list(data, |it: &sys::retro_input_descriptor| it.description)
                    .map(|it| (it.port, it.device, it.id, text(it.description)))
                    .collect();
            }
            sys::RETRO_ENVIRONMENT_SET_CONTROLLER_INFO => {
                host.devices = list(data, |port: &sys::retro_controller_info| port.types)
                    .map(|port| slice::from_raw_parts(port.types, port.num_types as usize))
                    .map(|types| types.iter().map(|device| device.id).collect())
                    .collect();
            }
            sys::RETRO_ENVIRONMENT_SET_VARIABLES => {
                host.options = list(data, |it: &sys::retro_variable| it.key)
                    .map(|it| old_option(text(it.key), &text(it.value)))
                    .collect();
            }
            sys::RETRO_ENVIRONMENT_SET_CORE_OPTIONS if options_version >= 1 => {
                host.options = list(data, |it: &sys::retro_core_option_definition| it.key)
                    .map(|it| option(it.key, it.desc, &it.values, it.default_value))
                    .collect();
            }
            sys::RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2 if options_version >= 2 => {
                let definitions = (*data.cast::<sys::retro_core_options_v2>()).definitions;
                host.options = list(
                    definitions.cast(),
                    |it: &sys::retro_core_option_v2_definition| it.key,
                )
                .map(|it| option(it.key, it.desc, &it.values, it.default_value))
                .collect();
            }
            _ => return false,
        }
    }
    true
}

/// `data` must be null or point to a `T`.
unsafe fn put<T>(data: *mut c_void, value: T) {
    if !data.is_null() {
        // SAFETY: the caller's promise.
        unsafe { data.cast::<T>().write(value) }
    }
}

/// `string` must end in NUL.
unsafe fn text(string: *const c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(string) }
        .to_string_lossy()
        .into_owned()
}

/// `first` must start an array of `T` that ends with one whose `field` is null.
unsafe fn list<'a, T: 'a, U>(
    first: *mut c_void,
    field: impl Fn(&T) -> *const U,
) -> impl Iterator<Item = &'a T> {
    // SAFETY: the caller's promise; nothing past the end is read.
    (0..usize::MAX)
        .map(move |index| unsafe { &*first.cast::<T>().add(index) })
        .take_while(move |item| !field(item).is_null())
}

/// Every pointer, up to the first null value, must be a string.
unsafe fn option(
    key: *const c_char,
    label: *const c_char,
    values: &[sys::retro_core_option_value],
    default: *const c_char,
) -> OfferedOption {
    let values = values.iter().take_while(|it| !it.value.is_null());
    // SAFETY: the caller's promise.
    unsafe {
        OfferedOption {
            key: text(key),
            label: text(label),
            values: values.map(|it| text(it.value)).collect(),
            default: text(default),
        }
    }
}

fn old_option(key: String, declaration: &str) -> OfferedOption {
    let (label, values) = declaration.split_once("; ").expect("a label, then values");
    let values: Vec<_> = values.split('|').map(str::to_owned).collect();
    OfferedOption {
        key,
        label: label.to_owned(),
        default: values[0].clone(),
        values,
    }
}

/// Stable Rust cannot define a variadic function. Except on Apple's ARM machines, C passes
/// the first variadic argument as it would a fixed one, which is all that `%s` needs.
unsafe extern "C" fn on_log(level: c_uint, format: *const c_char, argument: *const c_char) {
    // SAFETY: a format is a string.
    let format = unsafe { text(format) };
    let readable = !cfg!(all(target_vendor = "apple", target_arch = "aarch64"));
    let line = if readable && format.matches('%').count() == 1 && format.ends_with("%s\n") {
        // SAFETY: the format says that a string follows.
        unsafe { text(argument) }
    } else {
        format.clone()
    };
    let level = [Level::Debug, Level::Info, Level::Warning, Level::Error][level.min(3) as usize];
    with_host(|host| {
        host.log.push((level, line));
        host.log_formats.push(format);
    });
}

extern "C" fn on_rumble(port: c_uint, motor: c_uint, strength: u16) -> bool {
    with_host(|host| host.motors[port as usize][motor as usize] = strength);
    true
}
