#include "app/commands/request.h"
#include "base/bad_input.h"
#include "base/files.h"
#include "report/lesson_page.h"

namespace glassbox::app {

int exportPage(const Play& play, const std::string& output, bool withCode) {
    if (std::error_code ignored; std::filesystem::equivalent(play.file, output, ignored)) {
        throw BadInput("The page would replace the lesson itself. Give it another name.");
    }
    writeFile(output, report::lessonPage(load(play).lesson,
                                         withCode ? report::Code::Shown : report::Code::LeftOut));
    return 0;
}

} // namespace glassbox::app
