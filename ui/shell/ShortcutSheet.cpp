#include "ui/shell/ShortcutSheet.h"

#include "ui/Controls.h"

#include <QScreen>
#include <QTextBrowser>

#include <array>

namespace sadna {

using namespace Qt::StringLiterals;

ShortcutSheet::ShortcutSheet(const QList<MenuEntry> &entries)
{
    setWindowTitle(tr("Keyboard shortcuts"));
    std::array<QString, 3> columns;
    std::array<qsizetype, 3> lengths{};
    std::size_t column = 0;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const MenuEntry &entry = entries[index];
        if (index == 0 || entry.menu != entries[index - 1].menu) {
            // A menu goes whole into the column that is shortest so far.
            column = std::ranges::min_element(lengths) - lengths.begin();
            lengths.at(column) += 2 + std::ranges::count(entries, entry.menu, &MenuEntry::menu);
            columns.at(column) +=
                u"<tr><td colspan=2 style='padding-top: 14px'><b>%1</b></td></tr>"_s.arg(entry.menu.toHtmlEscaped());
        }
        columns.at(column) += u"<tr><td>%1</td><td align=right style='color: %2; white-space: pre'>%3</td></tr>"_s.arg(
            entry.title.toHtmlEscaped(), color(Color::Muted).name(), entry.key.toHtmlEscaped());
    }
    QString page;
    for (const QString &rows : columns)
        page += u"<td width=33% style='padding: 0 14px'><table width=100% cellspacing=1>"_s + rows + u"</table></td>"_s;

    auto *text = new QTextBrowser;
    text->setObjectName("shortcuts");
    text->setAccessibleName(windowTitle());
    text->setFrameShape(QFrame::NoFrame);
    text->setHtml(u"<table width=100%><tr>"_s + page + u"</tr></table>"_s);
    makeColumn(this)->addWidget(text);
    resize((QSize(68, 48) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.94));
}

} // namespace sadna
