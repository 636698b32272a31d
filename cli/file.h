// Reading and writing whole files. The path "-" is standard input or standard output.

#ifndef WOAD_CLI_FILE_H
#define WOAD_CLI_FILE_H

#include <sys/types.h>

#include "report.h"

typedef struct Bytes {
  char *data;
  size_t size;
} Bytes;

// A source file, without its byte order mark.
typedef struct Input {
  woad_source source;  // named by its path
  char *storage;
} Input;

// Tells when two paths mean one file, even a file that is yet to be made.
typedef struct Identity {
  dev_t device;
  ino_t inode;
  char *name;      // NULL if the file exists; else the other two are its folder's
  bool is_device;  // like /dev/null, which any number of outputs may share
} Identity;

bool is_standard_stream(const char *path);
// Whether it is a folder, or ends in a slash and so asks for one.
bool names_folder(const char *path);
const char *base_name(const char *path);
// The base name without its extension, as a new string.
char *new_stem(const char *path);

// `stream` is the descriptor that "-" stands for.
Identity identity_of(const char *path, int stream);
int identity_compare(const Identity *a, const Identity *b);

// Stops a little past `limit` bytes, so that a source that is too long still is. Free `storage`
// whatever it returns.
bool read_input(Report *report, const char *path, size_t limit, Input *input);

// Replaces a regular file in one step, or leaves it as it was.
bool write_output(Report *report, const char *path, Bytes bytes, bool is_binary);

// Makes a folder and those above it, where they are missing.
bool make_folders(Report *report, const char *path);

#endif
