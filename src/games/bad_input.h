// Where version 1.0.0 had it.
#pragma once

#include "base/bad_input.h"
