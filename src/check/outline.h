// What `glassbox-probe outline` says about a submission.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace glassbox::check {

struct Place {
    std::string file;
    unsigned line = 0;
};

struct Parameter {
    std::string type;
    std::string name;
};

struct FunctionFact {
    Place place;
    std::string name;
    std::string result;
    std::string firstCall;
    bool returnsOneConstant = false;
    std::vector<Parameter> parameters;
};

struct NameFact {
    Place place;
    std::string name;
    std::string caller; ///< Of a call.
};

struct Outline {
    std::vector<FunctionFact> functions;
    std::vector<NameFact> prototypes;
    std::vector<NameFact> includes;
    std::vector<NameFact> globalVariables;
    std::vector<NameFact> calls;

    /// Adds what it does not have yet: a header's facts come with each file that includes it.
    void read(std::string_view text);
    const FunctionFact* function(std::string_view name) const;
    bool isCalled(std::string_view name) const;

private:
    std::set<std::string> seen_;
};

} // namespace glassbox::check
