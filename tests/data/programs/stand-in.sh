#!/bin/sh
# A command that only says where to get the real one.
echo "This tool is not installed." >&2
exit 1
