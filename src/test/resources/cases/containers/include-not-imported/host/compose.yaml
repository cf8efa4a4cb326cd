include: [tools/compose.yaml]
services:
  w:
    image: i
