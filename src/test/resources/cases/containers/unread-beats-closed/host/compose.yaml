services:
  w:
    image: i
