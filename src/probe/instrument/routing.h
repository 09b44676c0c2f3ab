// Points a program's console, dice, clock and exit at the recorder's.
#pragma once

#include "probe/instrument/source.h"

namespace glassbox::probe {

void routeLibraryNames(const Unit& unit, Source& source);

} // namespace glassbox::probe
