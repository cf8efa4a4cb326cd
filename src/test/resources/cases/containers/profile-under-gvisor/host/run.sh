docker run --runtime runsc i
