//! Following the desktop's light or dark setting on Linux, where winit does not report it.
//!
//! The `dark-light` crate is not used, because it calls `ReadOne`, which the desktop portals of
//! Debian 12 and Ubuntu 22.04 lack.

use eframe::egui::{Context, SystemTheme, Theme, ThemePreference, ViewportCommand, ViewportId};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

use crate::logging::OrLog as _;

const GROUP: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
const PREFERS_DARK: u32 = 1;

/// Starts a thread that follows the desktop's theme. With no desktop portal, the theme
/// is unchanged.
pub fn follow(ctx: Context) {
    let show = move |scheme: &OwnedValue| {
        // Desktops report "no preference" for their default light theme.
        let is_dark = scheme.downcast_ref::<u32>() == Ok(PREFERS_DARK);
        ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
        if ctx.options(|options| options.theme_preference) == ThemePreference::System {
            let title_bar = if is_dark { SystemTheme::Dark } else { SystemTheme::Light };
            ctx.send_viewport_cmd_to(ViewportId::ROOT, ViewportCommand::SetTheme(title_bar));
        }
    };
    std::thread::Builder::new()
        .spawn(move || listen(show))
        .or_log("cannot follow the desktop's theme");
}

fn listen(show: impl Fn(&OwnedValue)) -> zbus::Result<()> {
    let settings = Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes = settings.receive_signal_with_args("SettingChanged", &[(0, GROUP), (1, KEY)])?;
    show(&settings.call("Read", &(GROUP, KEY))?);
    for change in changes {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        show(&scheme);
    }
    Ok(())
}
