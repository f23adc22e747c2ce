# Run install.py with the first Python that is new enough. A .venv that works always comes first.

try() {
  python=$1
  shift
  if "$python" -I -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" -I "${0%.sh}.py" "$@"
  fi
}

try .venv/bin/python "$@"
try "$PYTHON" "$@"
if [ -z "$PYTHON_WAS_TYPED" ]; then  # another tool may have exported PYTHON
  try python3 "$@"
  IFS=:
  for folder in $PATH; do
    for candidate in "$folder"/python3.[1-9][0-9]; do
      try "$candidate" "$@"
    done
  done
fi
goals=${TYPED_GOALS:+$TYPED_GOALS }
echo "Install Python 3.11 or newer, or name yours once: make ${goals}PYTHON=/path/to/python" >&2
exit 1
