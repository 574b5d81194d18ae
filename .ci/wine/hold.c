/* Usage: hold FILE read|write COMMAND
   Runs the command while the file is open, as in a viewer that lets others read it, or also write it. */
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int count, char **args) {
    if (count != 4) return 99;
    DWORD sharing = strcmp(args[2], "write") == 0 ? FILE_SHARE_READ | FILE_SHARE_WRITE : FILE_SHARE_READ;
    if (CreateFileA(args[1], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 99;
    return system(args[3]);
}
