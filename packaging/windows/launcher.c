/*
 * Starts Metes on Windows. Built twice: with WINDOW=1 as Metes.exe, which has no console, and with 0 as bin\metes.exe.
 *
 * It loads the JVM itself, since java.exe would narrow each argument to the system's code page.
 */
#include <jni.h>
#include <stdio.h>
#include <windows.h>

#include <shlwapi.h>

#define TEXT_OF(number) L"" #number
#define SPELL(number) TEXT_OF(number)
#define NEEDED L"Java " SPELL(OLDEST_JAVA) L" or later for x64"

enum { BAD_INPUT = 2, OWN_FAULT = 70, LONGEST = 32768, MOST_OPTIONS = 256 };

typedef jint(JNICALL *CreateVm)(JavaVM **, void **, void *);

static wchar_t *home;
static wchar_t *passed_over = L"";
static UINT usual_code_page;
static JavaVMOption options[MOST_OPTIONS];
static int option_count;

/* Nothing is freed: there are a few short texts, and most must last as long as the JVM. */
static wchar_t *join(const wchar_t *first, const wchar_t *second) {
  wchar_t *both = calloc(wcslen(first) + wcslen(second) + 1, sizeof *both);
  return wcscat(wcscpy(both, first), second);
}

static char *narrow(const wchar_t *text, UINT code_page) {
  int size = WideCharToMultiByte(code_page, 0, text, -1, NULL, 0, NULL, NULL);
  char *bytes = malloc(size);
  WideCharToMultiByte(code_page, 0, text, -1, bytes, size, NULL, NULL);
  return bytes;
}

static void tell(const wchar_t *message) {
  if (WINDOW) {
    MessageBoxW(NULL, message, L"Metes", MB_ICONERROR | MB_SETFOREGROUND);
  } else {
    fprintf(stderr, "metes: %s\n", narrow(message, CP_UTF8));
  }
}

static void JNICALL leave(jint status) {
  if (WINDOW && status != 0) {
    tell(L"Metes could not go on. It opens one file at a time.\n\n"
         L"To see the cause, run bin\\metes.exe in a terminal, with the same file.");
  }
  SetConsoleOutputCP(usual_code_page);
}

static void JNICALL crash(void) { leave(OWN_FAULT); }

static _Noreturn void stop(const wchar_t *message) {
  tell(message);
  leave(0);
  exit(BAD_INPUT);
}

/* The major version in a runtime's release file, or 0 where the folder holds no runtime. */
static int version_of(const wchar_t *runtime) {
  int version = 0;
  FILE *release = _wfopen(join(runtime, L"\\release"), L"r");
  if (release) {
    char line[4096];
    while (fgets(line, sizeof line, release) && sscanf(line, "JAVA_VERSION=\"%d", &version) != 1) {
    }
    fclose(release);
  }
  return version;
}

static HMODULE load_from(const wchar_t *runtime) {
  int version = runtime && !PathIsRelativeW(runtime) ? version_of(runtime) : 0;
  if (version == 0) return NULL;
  HMODULE jvm = NULL;
  if (version >= OLDEST_JAVA) {
    /* The JVM's C runtime lies there. This also keeps Windows from looking for libraries in the current folder. */
    SetDllDirectoryW(join(runtime, L"\\bin"));
    jvm = LoadLibraryW(join(runtime, L"\\bin\\server\\jvm.dll"));
  }
  if (!jvm && !wcsstr(passed_over, runtime)) {
    passed_over = join(join(join(passed_over, L"\n"), runtime),
                       version < OLDEST_JAVA ? L" is too old." : L" is for another processor, or is not whole.");
  }
  return jvm;
}

/* Tries each folder that lies in this one, and those below it to the given depth. */
static HMODULE load_below(const wchar_t *folder, int depth) {
  WIN32_FIND_DATAW entry;
  HANDLE search = folder ? FindFirstFileW(join(folder, L"\\*"), &entry) : INVALID_HANDLE_VALUE;
  if (search == INVALID_HANDLE_VALUE) return NULL;
  HMODULE jvm = NULL;
  do {
    if (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY && entry.cFileName[0] != L'.') {
      wchar_t *inner = join(join(folder, L"\\"), entry.cFileName);
      jvm = load_from(inner);
      if (!jvm && depth > 1) jvm = load_below(inner, depth - 1);
    }
  } while (!jvm && FindNextFileW(search, &entry));
  FindClose(search);
  return jvm;
}

static HMODULE load_java(void) {
  wchar_t *beside = join(home, L"\\runtime");
  HMODULE jvm = load_from(beside);
  if (!jvm) jvm = load_below(beside, 1);
  if (!jvm) jvm = load_from(_wgetenv(L"JAVA_HOME"));
  wchar_t *rest, *path = join(_wgetenv(L"PATH") ?: L"", L"");
  for (wchar_t *bin = wcstok_s(path, L";\"", &rest); bin && !jvm; bin = wcstok_s(NULL, L";\"", &rest)) {
    PathRemoveBackslashW(bin);
    if (PathFileExistsW(join(bin, L"\\java.exe")) && PathRemoveFileSpecW(bin)) jvm = load_from(bin);
  }
  /* Installers use Program Files\VENDOR\VERSION, or the same under the user's own Programs. */
  if (!jvm) jvm = load_below(_wgetenv(L"ProgramFiles"), 2);
  if (!jvm && _wgetenv(L"LOCALAPPDATA")) jvm = load_below(join(_wgetenv(L"LOCALAPPDATA"), L"\\Programs"), 2);
  if (jvm) return jvm;
  stop(join(join(join(L"Metes needs " NEEDED L", and found none.\n\n"
                      L"Install one, such as Eclipse Temurin 25 from adoptium.net. Or unpack one into ",
                      beside),
                 *passed_over ? L"\n" : L""),
            passed_over));
}

static void add_option(char *text, void *hook) {
  if (option_count == MOST_OPTIONS) stop(L"METES_JAVA_OPTIONS holds too many options.");
  options[option_count++] = (JavaVMOption){text, hook};
}

/* The manifest makes the process's code page UTF-8, on Windows 10 since 2019. */
static void add_path(const wchar_t *option, const wchar_t *below_home) {
  add_option(narrow(join(join(option, home), below_home), CP_ACP), NULL);
}

static void gather_options(BOOL opens_window) {
  FILE *shared = _wfopen(join(home, L"\\app\\jvm.options"), L"r");
  if (!shared) stop(L"A part of Metes is missing. Unpack the whole archive, and start Metes from that folder.");
  for (char line[256]; fgets(line, sizeof line, shared);) {
    if (*line == '-') add_option(_strdup(strtok(line, "\r\n")), NULL);
  }
  fclose(shared);
  add_option(opens_window ? "-XX:+UseG1GC" : "-XX:+UseSerialGC", NULL);
  if (opens_window) add_option("-XX:MaxGCPauseMillis=15", NULL);
  /* So that Metes and its libraries write the same bytes as on any other system. */
  add_option("-Dline.separator=\n", NULL);
  add_path(L"-Djava.class.path=", L"\\app\\metes.jar");
  add_path(L"-Djava.library.path=", L"\\app\\native");
  add_path(L"-Dorg.sqlite.lib.path=", L"\\app\\native");
  add_path(L"-Dorg.sqlite.tmpdir=", L"\\app\\native");
  add_path(L"-DZstdNativePath=", L"\\app\\native\\zstd-jni.library");
  add_option("exit", leave);
  add_option("abort", crash);
  char *chosen = narrow(_wgetenv(L"METES_JAVA_OPTIONS") ?: L"", CP_ACP);
  for (char *option = strtok(chosen, " "); option; option = strtok(NULL, " ")) add_option(option, NULL);
}

static wchar_t *own_folder(void) {
  static wchar_t path[LONGEST];
  GetModuleFileNameW(NULL, path, LONGEST);
  *wcsrchr(path, L'\\') = 0;
  if (!WINDOW) *(wcsrchr(path, L'\\') ?: path) = 0;
  return path;
}

int wmain(int count, wchar_t **arguments) {
  /* Metes writes UTF-8. The console outlives this process, so its own code page is put back at the end. */
  usual_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  home = own_folder();
  gather_options(count == 1 || (count == 2 && PathFileExistsW(arguments[1]) && !PathIsDirectoryW(arguments[1])));
  CreateVm create = (CreateVm)(void *)GetProcAddress(load_java(), "JNI_CreateJavaVM");
  JavaVM *vm;
  JNIEnv *java;
  JavaVMInitArgs settings = {JNI_VERSION_21, option_count, options, JNI_FALSE};
  if (!create || create(&vm, (void **)&java, &settings) != JNI_OK) {
    stop(L"Java did not start. Check METES_JAVA_OPTIONS and JAVA_TOOL_OPTIONS, or install Java again.");
  }
  jobjectArray words = (*java)->NewObjectArray(java, count - 1, (*java)->FindClass(java, "java/lang/String"), NULL);
  for (int i = 1; i < count; i++) {
    (*java)->SetObjectArrayElement(java, words, i - 1, (*java)->NewString(java, arguments[i], wcslen(arguments[i])));
  }
  jclass metes = (*java)->FindClass(java, "app/metes/Metes");
  jmethodID start = metes ? (*java)->GetStaticMethodID(java, metes, "main", "([Ljava/lang/String;)V") : NULL;
  if (start) (*java)->CallStaticVoidMethod(java, metes, start, words);
  /* Metes ends the process itself, so only a fault comes here. */
  (*java)->ExceptionDescribe(java);
  crash();
  return OWN_FAULT;
}
