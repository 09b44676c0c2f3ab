// The header that Visual Studio puts in a new project, which is seldom handed in.
#ifndef GLASSBOX_STDAFX_H
#define GLASSBOX_STDAFX_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define _tmain main
typedef char _TCHAR;

#endif
