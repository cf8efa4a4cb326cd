/* For the check: keeps each named file open as a PDF reader does, until standard input ends. */
#include <stdio.h>
#include <windows.h>

int wmain(int count, wchar_t **names) {
  for (int i = 1; i < count; i++) {
    if (CreateFileW(names[i], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 1;
  }
  puts("held");
  fflush(stdout);
  getchar();
  return 0;
}
