#include "ui/state/tabs.h"

#include "base/bad_input.h"

#include <algorithm>

namespace glassbox::ui {
namespace {

constexpr std::size_t mostPrograms = 100;

} // namespace

Tabs::Tabs(Host& host, std::uint32_t seed) : host_(host) {
    for (games::GameId game : games::allGames) {
        add({{"", {game, seed}}}, Confinement::Bubblewrap);
    }
    select(ofGame(games::GameId::TicTacToe4).id());
}

Tab* Tabs::find(TabId id) {
    const auto found = std::ranges::find(tabs_, id, &Tab::id);
    return found == end() ? nullptr : &*found;
}

void Tabs::select(TabId id) {
    if (std::erase(visited_, id) > 0) {
        visited_.push_back(id);
    }
}

void Tabs::selectNext(trace::Direction direction) {
    const auto place = std::distance(begin(), std::ranges::find(tabs_, visited_.back(), &Tab::id));
    const auto count = std::ssize(tabs_);
    select(std::next(begin(), (place + count + static_cast<int>(direction)) % count)->id());
}

void Tabs::selectGame() {
    select(*std::find_if(visited_.rbegin(), visited_.rend(),
                         [&](TabId id) { return !find(id)->isProgram(); }));
}

Tab& Tabs::add(lesson::Document document, Confinement confinement) {
    if (tabs_.size() == games::allGames.size() + mostPrograms) {
        throw BadInput("{} programs are open already. Close some of them first.", mostPrograms);
    }
    Tab& tab = tabs_.emplace_back(TabId{nextId_++}, host_, std::move(document), confinement);
    visited_.push_back(tab.id());
    return tab;
}

void Tabs::close(TabId id) {
    std::erase(visited_, id);
    tabs_.remove_if([id](const Tab& it) { return it.id() == id; });
}

} // namespace glassbox::ui
