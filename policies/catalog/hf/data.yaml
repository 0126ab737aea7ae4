about: Use the Hugging Face Hub
aliases: [huggingface-cli]
objections:
  irreversible: [repo|repos|repo-files delete*, upload --delete]
  secret: [auth token]
examples:
  hf repo delete acme/model: irreversible uncatalogued
  hf download acme/model: uncatalogued
