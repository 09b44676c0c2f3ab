#include "roster/files.h"

#include "base/bad_input.h"
#include "base/words.h"

#include <algorithm>
#include <set>

namespace glassbox::roster {
namespace {

constexpr std::size_t mostItemsInASubmission = 100'000;
constexpr std::ptrdiff_t mostFoldersDeep = 40;

bool isBuildFolder(const Item& item) {
    static const std::set<std::string> names{"CMakeFiles", "build", "Debug", "Release"};
    return item.kind() == Item::Kind::Folder && names.contains(item.name());
}

/// A student's own part_1_2_main.cpp has the form of Canvas's names, but Canvas's ids are longer.
bool surelyNamesAStudent(const Item& item, const SiteName& name) {
    return name.site != Site::Canvas ||
           (name.student.id.size() >= 3 && (item.isSource() || item.holdsItems()));
}

class FileSearch {
public:
    void add(const std::vector<Item>& items, const File& place) {
        const auto names = siteNamesOf(items);
        std::set<std::string> owners;
        for (std::size_t i = 0; i < items.size(); ++i) {
            File file = place;
            file.item = items[i];
            file.name = items[i].name();
            if (const auto& name = names[i]) {
                file.name = name->original.empty() ? file.name : name->original;
                if (surelyNamesAStudent(items[i], *name)) {
                    owners.insert(name->owner);
                }
                file.revision = place.revision == Revision{} ? name->revision : place.revision;
            }
            add(std::move(file));
        }
        files.ofSeveralStudents = files.ofSeveralStudents || owners.size() > 1;
    }

    void open(File place) {
        const bool isZip = place.item.kind() == Item::Kind::Zip;
        place.zipsAround += isZip ? 1 : 0;
        bytesOfZips_ += place.item.unzippedSize();
        if (bytesOfZips_ > mostMebibytesOfInnerZips << 20) {
            throw BadInput("A submission may have at most {} MiB of zip files inside others.",
                           mostMebibytesOfInnerZips);
        }
        if (std::distance(place.folder.begin(), place.folder.end()) > mostFoldersDeep) {
            throw BadInput("A submission may be at most {} folders deep.", mostFoldersDeep);
        }
        std::vector<Item> items;
        try {
            items = place.item.items();
        } catch (const BadInput& error) {
            files.unread.emplace_back(error.what());
        }
        std::erase_if(items, isBuildFolder);
        add(items, place);
    }

    Files files;

private:
    void add(File file) {
        if (++itemsSeen_ > mostItemsInASubmission) {
            throw BadInput("A submission may have at most {} files and folders.",
                           withCommas(mostItemsInASubmission));
        }
        if (file.item.holdsItems()) {
            file.folder /= file.item.name();
            open(std::move(file));
        } else if (file.item.kind() == Item::Kind::File) {
            files.found.push_back(std::move(file));
        } else if (isSourceFile(file.name) || !file.item.path().has_extension()) {
            files.unread.push_back(
                fmt::format("{} is a link, and was not followed.", file.item.name()));
        }
    }

    std::size_t itemsSeen_ = 0;
    std::uint64_t bytesOfZips_ = 0;
};

} // namespace

Files filesIn(const std::vector<std::filesystem::path>& sources) {
    std::vector<Item> items;
    items.reserve(sources.size());
    for (const auto& source : sources) {
        items.push_back(Item::at(source));
    }
    FileSearch search;
    if (items.size() == 1 && items[0].holdsItems()) {
        search.open({items[0]});
    } else if (!items.empty()) {
        search.add(items, {items[0]});
    }
    return std::move(search.files);
}

} // namespace glassbox::roster
