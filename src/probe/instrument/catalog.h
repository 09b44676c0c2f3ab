// Builds the listing while the sources are walked.
#pragma once

#include "probe/instrument/source.h"

#include <map>
#include <set>

namespace glassbox::probe {

using trace::Id;

bool isString(CXType type);
/// Whether a parameter is written with brackets, and so is its caller's array.
bool isArrayParameter(const Node& declaration);

struct Catalog {
    trace::Listing listing;
    /// The C++ types of the vectors, by their describer's number.
    std::vector<std::string> lists;
    /// The functions that get hooks, by their Unified Symbol Resolution.
    std::set<std::string> hooked;
    /// What was left without hooks, for the user.
    std::vector<std::string> reports;

    Id addSite(const Source& source, trace::SiteKind kind, Span text);
    Id lastSite() const { return static_cast<Id>(listing.sites.size() - 1); }
    /// None if its size is not fixed or it has no name.
    Id addVariable(const Node& declaration, Id function);
    void report(const Source& source, unsigned line, std::string_view what);

private:
    Id typeOf(CXType type);
    trace::Type describe(CXType type);
    trace::Type describeRecord(CXType type);

    std::map<std::string, Id> typesByName_;
};

} // namespace glassbox::probe
