#ifndef BASE_VERSION_H
#define BASE_VERSION_H

/* The one source of the version: the Makefile reads it for the manual and the archive. */
#define GRIDJUDGE_VERSION "2.0.0"

#endif
