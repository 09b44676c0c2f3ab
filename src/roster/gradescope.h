// Gradescope's export: a folder for each submission, and a file that says whose each is.
#pragma once

#include "roster/item.h"
#include "roster/roster.h"

#include <vector>

namespace glassbox::roster {

bool isGradescopeList(const Item& item);

/// Adds a row for each student in the list, and removes from `items` those that it names.
void addGradescopeRows(const Item& list, std::vector<Item>& items, Roster& roster);

} // namespace glassbox::roster
