//! Reads the colour scheme from the desktop portal, the D-Bus service that Linux desktops share.

use egui::Theme;
use futures_lite::StreamExt;
use zbus::{Connection, Proxy, zvariant::OwnedValue};

const SERVICE: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const INTERFACE: &str = "org.freedesktop.portal.Settings";
const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
/// The other values are 0 for no preference and 2 for light.
const PREFER_DARK: u32 = 1;

/// Reports the theme now and at each change, for as long as the bus lasts. In between it sleeps.
pub async fn watch_theme(bus: &Connection, report: impl Fn(Theme)) -> zbus::Result<()> {
    let settings = Proxy::new(bus, SERVICE, PATH, INTERFACE).await?;
    // Listening starts before the first read, so that no change falls between the two.
    let changes = settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)]).await?;
    let portal_starts = settings.receive_owner_changed().await?.filter(Option::is_some);
    let mut news = changes.map(drop).or(portal_starts.map(drop));
    loop {
        if let Ok(theme) = read_theme(&settings).await {
            report(theme);
        }
        if news.next().await.is_none() {
            return Ok(());
        }
    }
}

async fn read_theme(settings: &Proxy<'_>) -> zbus::Result<Theme> {
    // `ReadOne` is newer than some portals in use. `Read` wraps the value twice, which the downcast undoes.
    let scheme: OwnedValue = settings.call("Read", &(NAMESPACE, KEY)).await?;
    Ok(if scheme.downcast_ref::<u32>()? == PREFER_DARK { Theme::Dark } else { Theme::Light })
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader},
        process::{Child, Command, Stdio},
        sync::{
            Arc,
            atomic::{AtomicU32, Ordering::SeqCst},
            mpsc::channel,
        },
        time::Duration,
    };

    use pollster::block_on;
    use zbus::{connection::Builder, zvariant::Value};

    use super::*;

    /// A bus of the test's own, which can start no services.
    struct Bus {
        daemon: Child,
        address: String,
        _folder: tempfile::TempDir,
    }

    impl Bus {
        fn start() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let config = folder.path().join("bus.conf");
            let listen = format!("<listen>unix:dir={}</listen>", folder.path().display());
            let policy = "<allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/>";
            let text = format!("<busconfig>{listen}<policy context='default'>{policy}</policy></busconfig>");
            std::fs::write(&config, text).unwrap();
            let mut command = Command::new("dbus-daemon");
            command.args(["--nofork", "--print-address", "--config-file"]).arg(config);
            let mut daemon = command.stdout(Stdio::piped()).spawn().unwrap();
            let address = BufReader::new(daemon.stdout.take().unwrap()).lines().next().unwrap().unwrap();
            Self { daemon, address, _folder: folder }
        }

        fn client(&self) -> Builder<'_> {
            Builder::address(self.address.as_str()).unwrap()
        }

        fn start_portal(&self, scheme: &Arc<AtomicU32>) -> Connection {
            let portal = self.client().serve_at(PATH, MockPortal(scheme.clone())).unwrap();
            block_on(portal.name(SERVICE).unwrap().build()).unwrap()
        }
    }

    impl Drop for Bus {
        fn drop(&mut self) {
            let _ = self.daemon.kill();
            let _ = self.daemon.wait();
        }
    }

    struct MockPortal(Arc<AtomicU32>);

    #[zbus::interface(name = "org.freedesktop.portal.Settings")]
    impl MockPortal {
        fn read(&self, namespace: &str, key: &str) -> Value<'static> {
            assert_eq!((namespace, key), ("org.freedesktop.appearance", "color-scheme"));
            Value::Value(Box::new(Value::U32(self.0.load(SeqCst))))
        }
    }

    #[test]
    #[ignore = "needs dbus-daemon; CI runs it"]
    fn the_theme_follows_the_portal() {
        let bus = Bus::start();
        let scheme = Arc::new(AtomicU32::new(1));
        let portal = bus.start_portal(&scheme);
        let (sender, reports) = channel();
        let client = block_on(bus.client().build()).unwrap();
        let watcher = std::thread::spawn(move || block_on(watch_theme(&client, |theme| sender.send(theme).unwrap())));
        let next_report = || reports.recv_timeout(Duration::from_secs(20)).unwrap();
        let announce = |key: &str, value: u32| {
            let body = (NAMESPACE, key, Value::U32(value));
            block_on(portal.emit_signal(None::<&str>, PATH, INTERFACE, "SettingChanged", &body)).unwrap();
        };

        assert_eq!(next_report(), Theme::Dark);
        for (value, theme) in [(2, Theme::Light), (1, Theme::Dark), (7, Theme::Light), (0, Theme::Light)] {
            scheme.store(value, SeqCst);
            announce(KEY, value);
            assert_eq!(next_report(), theme, "{value}");
        }

        announce("contrast", 1);
        assert!(reports.recv_timeout(Duration::from_millis(200)).is_err(), "other settings wake nothing");

        block_on(portal.release_name(SERVICE)).unwrap();
        scheme.store(1, SeqCst);
        let _restarted = bus.start_portal(&scheme);
        assert_eq!(next_report(), Theme::Dark);

        drop(bus);
        watcher.join().unwrap().unwrap();
    }
}
