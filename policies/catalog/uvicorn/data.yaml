about: Serve a Python web application
environment: [PYTHONUNBUFFERED, PYTHONDONTWRITEBYTECODE, PYTHONHASHSEED, PYTHONUTF8, PYTHONIOENCODING, PYTHONFAULTHANDLER, PYTHONDEVMODE]
effects: [run-project-code]
touches: {".": read}
switches: --version --help --reload --no-access-log
options: --host --port --workers --log-level
flags:
  --app-dir: run
  --env-file: code
operands: [name]
tags: [launch]
when:
  # It calls whatever is named, such as code:interact.
  - {operand_not: ':(\w+_)?(app|application|api)$', unknown: uncatalogued}
examples:
  uvicorn app.main:app --reload --port 8000: run-project-code
