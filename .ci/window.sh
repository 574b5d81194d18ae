# shellcheck shell=bash
# What the tests of the real window share. They run on an X display of their own.

scratch=$(mktemp -d)
# The tests see neither the user's stored state nor their desktop.
export XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus
unset WAYLAND_DISPLAY

# Ends what the test has started in the background.
stop() {
  jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
  wait
}
trap 'stop; rm -rf "$scratch"' EXIT

last_picture=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")/target/failed-window.png
fail() {
  import -window root "$last_picture" || true
  echo "$*. The screen is in $last_picture" >&2
  exit 1
}

# Usage: within SECONDS COMMAND...
within() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || return 1
    sleep 0.5
  done
}

# Usage: eventually WHAT COMMAND...
eventually() { within 120 "${@:2}" || fail "waited in vain for $1"; }

# A window manager that leaves room for a taskbar, as high as Windows 11's.
taskbar=48
start_desktop() {
  echo "<openbox_config xmlns='http://openbox.org/3.4/rc'><margins><bottom>$taskbar</bottom></margins></openbox_config>" \
    >"$scratch/openbox.xml"
  openbox --config-file "$scratch/openbox.xml" >/dev/null 2>&1 &
  eventually "the window manager" xdotool get_desktop
}

# Usage: find_window --name|--class PATTERN
# Sets `window` to the one that matches, once there is one, and gives it the keyboard.
find_window() {
  eventually "a window like $2" xdotool search --onlyvisible "$@"
  window=$(xdotool search --onlyvisible "$@" | sed -n 1p)
  timeout 20 xdotool mousemove 0 0 windowactivate --sync "$window" 2>/dev/null
}

picture() { import -window "$window" -format '%#' info:; }

# Only the app draws in this many colours.
is_drawn() { [ "$(import -window "$window" -format '%k' info:)" -gt 600 ]; }

# The picture once it has stopped changing.
settled() {
  local before after
  after=$(picture)
  for _ in $(seq 30); do
    sleep 1
    before=$after
    after=$(picture)
    if [ "$before" = "$after" ]; then
      echo "$after"
      return
    fi
  done
  fail "the window never came to rest"
}

shows() { [ "$(picture)" = "$1" ]; }
has_left() {
  local now
  now=$(picture) && [ "$now" != "$1" ]
}

# A key, and nothing else, changes the picture. A slow machine may yet resize the window, so it has three tries.
check_keys() {
  local empty
  eventually "the first frame" is_drawn
  for _ in 1 2 3; do
    empty=$(settled)
    xdotool key End
    eventually "End to change the picture" has_left "$empty"
    xdotool key Home
    if within 20 shows "$empty"; then
      echo "$1: End changed the picture, and Home changed it back"
      return
    fi
  done
  fail "$1: Home did not bring the first picture back"
}

# Empty files, found before the real libraries, make them fail to load.
hide() {
  local folder library
  folder=$(mktemp -d -p "$scratch")
  for library in "$@"; do touch "$folder/$library".so{,.0,.1}; done
  echo "LD_LIBRARY_PATH=$folder"
}
