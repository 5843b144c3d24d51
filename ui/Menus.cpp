#include "ui/Menus.h"

#include "agentlib/core/Tr.h"

#include <QMenuBar>

namespace sadna {

namespace {

void listEntries(const QMenu &menu, const QString &menuTitle, const QString &prefix, QList<MenuEntry> &entries)
{
    for (QAction *action : menu.actions()) {
        if (action->menu())
            listEntries(*action->menu(), menuTitle, action->iconText() + u": "_s, entries);
        else if (!action->isSeparator() && action->isVisible())
            entries.append({action, menuTitle, prefix + action->iconText(),
                            action->shortcut().toString(QKeySequence::NativeText)});
    }
}

} // namespace

Menus::Menus(QMenuBar &bar) : m_bar(bar)
{
    const auto addMenu = [&](const QString &title, MenuGroup last) {
        QMenu *menu = bar.addMenu(title);
        while (!m_ends.contains(last))
            m_ends.insert(MenuGroup(m_ends.size()), {menu, menu->addSeparator()});
    };
    addMenu(Tr::tr("&File"), MenuGroup::FileQuit);
    addMenu(Tr::tr("&Edit"), MenuGroup::EditUndo);
    addMenu(Tr::tr("&Conversation"), MenuGroup::ConversationGo);
    addMenu(Tr::tr("&Timeline"), MenuGroup::TimelineInspect);
    addMenu(Tr::tr("Chan&ges"), MenuGroup::ChangesShare);
    addMenu(Tr::tr("&View"), MenuGroup::ViewLook);
    addMenu(Tr::tr("&Project"), MenuGroup::ProjectAutomation);
    addMenu(Tr::tr("&Help"), MenuGroup::Help);
}

void Menus::add(MenuGroup group, const QList<QAction *> &actions)
{
    const GroupEnd end = m_ends.value(group);
    end.menu->insertActions(end.separator, actions);
}

QList<MenuEntry> Menus::entries() const
{
    QList<MenuEntry> entries;
    for (const QAction *menu : m_bar.actions())
        listEntries(*menu->menu(), menu->iconText(), {}, entries);
    return entries;
}

} // namespace sadna
