#include "app/web/canvas.h"

#include "ui/imgui_versions.h"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

namespace glassbox::app {
namespace {

ImVec4 background() {
    return ImGui::GetStyleColorVec4(ImGuiCol_MenuBarBg);
}

/// All that decides a frame's pixels, apart from the fonts' texture.
std::string bytesOfFrame() {
    std::string bytes;
    const auto add = [&](const auto* items, int count) {
        bytes.append(reinterpret_cast<const char*>(items), count * sizeof *items);
    };
    const ImDrawData& frame = *ImGui::GetDrawData();
    const ImVec4 colour = background();
    add(&colour, 1);
    add(&frame.DisplaySize, 1);
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        const ImDrawList& list = *frame.CmdLists[i];
        add(list.CmdBuffer.Data, list.CmdBuffer.Size);
        add(list.IdxBuffer.Data, list.IdxBuffer.Size);
        add(list.VtxBuffer.Data, list.VtxBuffer.Size);
    }
    return bytes;
}

} // namespace

Canvas::Canvas() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = false;
    emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &attributes));
    ImGui_ImplOpenGL3_Init("#version 300 es");
}

void Canvas::resize(ImVec2 pixels) {
    ImGui::GetIO().DisplaySize = pixels;
}

void Canvas::beginFrame(bool fontsChanged) {
    ImGui_ImplOpenGL3_NewFrame(); // The first call sends the fonts too.
    if (fontsChanged && ImGui::GetFrameCount() > 0) {
        ui::sendFontsToOpenGl();
        shown_.clear();
    }
    const auto now = std::chrono::steady_clock::now();
    // A browser's clock is coarse, and Dear ImGui needs some time to pass.
    ImGui::GetIO().DeltaTime =
        std::max(std::chrono::duration<float>(now - std::exchange(lastFrame_, now)).count(), 1e-4F);
}

void Canvas::render() {
    std::string frame = bytesOfFrame();
    if (frame == shown_) {
        return;
    }
    shown_ = std::move(frame);
    const ImVec4 colour = background();
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Canvas::renderForReading() {
    shown_.clear();
    render();
}

void Canvas::restore() {
    shown_.clear();
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
}

} // namespace glassbox::app
