#!/bin/sh
# A compiler that knows its version, and lacks the part that does the work.
[ "$1" = --version ] && exit 0
echo "g++: fatal error: cannot execute 'cc1plus'" >&2
exit 1
