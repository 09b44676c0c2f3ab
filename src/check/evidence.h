// Turns the records of the judge's processes into findings. guest/judge.h lists the records.
#pragma once

#include "check/outline.h"
#include "check/result.h"

namespace glassbox::check {

class Evidence {
public:
    Evidence(GameId game, const Outline& outline) : game_(game), outline_(outline) {}

    /// The finding, if the record is a failure. A student's code can write here too, so nothing
    /// is taken on trust.
    std::optional<Finding> add(std::string_view record);
    std::size_t processesDone() const { return done_; }
    /// Without `complete`, only failures count.
    void conclude(Result& result, bool complete) const;

private:
    struct Share {
        long long failures = 0;
        long long cases = 0;
    };
    struct Dossier {
        std::optional<Finding> smallest;
        Share tried;
        bool cutShort = false;
        std::vector<std::pair<std::string, Share>> patterns;
        std::string unchecked;
        std::string advice;
    };

    Finding findingFrom(const std::vector<std::string>& columns) const;
    std::string patternOf(const Dossier& dossier) const;

    GameId game_;
    const Outline& outline_;
    std::map<std::string, Dossier> dossiers_;
    std::size_t done_ = 0;
};

/// An order in which a game can make the position's marks, ending as it does.
std::vector<int> gameLeadingTo(const solver::Position& position);

} // namespace glassbox::check
