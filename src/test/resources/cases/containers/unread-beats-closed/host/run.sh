docker run --name w $MORE_FLAGS i
