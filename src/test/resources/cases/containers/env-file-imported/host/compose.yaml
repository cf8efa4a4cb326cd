services:
  w:
    image: i
    env_file: worker.env
