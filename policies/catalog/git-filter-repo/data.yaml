about: Rewrite a repository's history
objections:
  unless: --dry-run --analyze --version
  irreversible: ['--path*|--force|--invert-paths|--replace-*|--strip-*|--subdirectory-filter|--mailmap|--*-callback']
examples:
  git-filter-repo --path src --invert-paths: irreversible uncatalogued
  git-filter-repo --analyze: uncatalogued
