// For tests that are repeated with the same programs, as at each size of screen.
#pragma once

#include "app/desktop/desktop_host.h"
#include "prebuilt/prebuilt_toolchain.h"

#include <algorithm>
#include <mutex>
#include <vector>

namespace glassbox::test {

/// A program that any such host has built is not built again.
class RememberingHost final : public app::DesktopHost {
public:
    explicit RememberingHost(const app::UserFolders& folders = {}) : DesktopHost(folders) {}

    ui::Task<games::SharedProgram> build(games::SharedProgram program,
                                         ui::Confinement confinement) override {
        return inBackground([program = std::move(program), confinement](ui::Progress& progress) {
            static std::mutex mutex;
            static std::vector<games::SharedProgram> remembered;
            const std::scoped_lock lock(mutex);
            const auto known =
                std::ranges::find_if(remembered, [&](const games::SharedProgram& it) {
                    return it->hasSameFiles(*program) &&
                           it->sources.permissive == program->sources.permissive;
                });
            if (known != remembered.end()) {
                games::UserProgram copy = *program;
                copy.build = (*known)->build;
                return std::make_shared<const games::UserProgram>(std::move(copy));
            }
            auto built = games::built(*program, prebuilt::PrebuiltToolchain(confinement),
                                      progress.stopToken());
            if (!progress.stopToken().stop_requested()) {
                remembered.push_back(built);
            }
            return built;
        });
    }
};

} // namespace glassbox::test
