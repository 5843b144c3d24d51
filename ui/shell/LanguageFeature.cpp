#include "ui/shell/LanguageFeature.h"

#include "agentlib/core/Tr.h"
#include "ui/Controls.h"
#include "ui/Translations.h"
#include "ui/WindowState.h"
#include "ui/Workbench.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace sadna {
namespace {

constexpr auto languageKey = "language"_L1;

} // namespace

void applyChosenLanguage()
{
    QGuiApplication::setLayoutDirection(installTranslations(WindowState().value(languageKey).toString()));
}

void addLanguage(Workbench &bench)
{
    auto *menu = new QMenu(Tr::tr("L&anguage"), &bench.window);
    auto *languages = new QActionGroup(menu);
    const auto add = [&](const QString &code, const char *name, const QString &text, const QKeySequence &key) {
        QAction *action = languages->addAction(makeAction(menu, name, text, key));
        action->setCheckable(true);
        action->setChecked(bench.state.value(languageKey).toString() == code);
        QObject::connect(action, &QAction::triggered, &bench, [&bench, code] {
            if (bench.state.value(languageKey).toString() == code)
                return;
            bench.state.setValue(languageKey, code);
            bench.tell(Tr::tr("Language"), Tr::tr("The language changes when you next start Sadna."));
        });
    };
    add({}, "systemLanguage", Tr::tr("As the &system"), u"Ctrl+Alt+4"_s);
    // Each in its own words, so that it can be found from any other.
    add(u"en"_s, "english", u"&English"_s, u"Ctrl+Alt+5"_s);
    add(u"he"_s, "hebrew", u"&עברית"_s, u"Ctrl+Alt+6"_s);
    menu->addActions(languages->actions());
    bench.addActions(MenuGroup::ViewLook, {menu->menuAction()});
}

} // namespace sadna
