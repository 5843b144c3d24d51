#include "ui/mcp/Parts.h"

#include "agentlib/core/Text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace sadna::mcp {
namespace {

class RoomyCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(14, 4);
    }
};

template <typename Widget>
Widget *makeNamed(const char *name, const QString &title)
{
    auto *widget = new Widget;
    widget->setObjectName(QLatin1StringView(name));
    widget->setAccessibleName(title);
    return widget;
}

} // namespace

QPushButton *makeButton(const char *name, const QString &text)
{
    auto *button = makeNamed<QPushButton>(name, {});
    button->setText(text);
    button->setAutoDefault(false);
    return button;
}

QLineEdit *makeField(const char *name, const QString &title, const QString &placeholder)
{
    auto *field = makeNamed<QLineEdit>(name, title);
    field->setPlaceholderText(placeholder);
    field->setLayoutDirection(Qt::LeftToRight);
    return field;
}

QPlainTextEdit *makeCodeBox(const char *name, const QString &title)
{
    auto *box = makeNamed<QPlainTextEdit>(name, title);
    box->setFont(monoFont());
    box->setTabChangesFocus(true);
    box->setLayoutDirection(Qt::LeftToRight);
    return box;
}

QTreeWidget *makeTable(const char *name, const QString &title, const QStringList &columns)
{
    auto *table = makeNamed<QTreeWidget>(name, title);
    table->setHeaderLabels(columns);
    table->setItemDelegate(new RoomyCells(table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->header()->setSectionsMovable(false);
    return table;
}

PlainLabel *makeMessage(const char *name)
{
    auto *label = makeNamed<PlainLabel>(name, {});
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path or address must not widen the dialog.
    label->setMinimumWidth(1);
    label->hide();
    return label;
}

void showMessage(PlainLabel *label, const QString &text, Color tint)
{
    constexpr qsizetype longest = 1200;
    const QString shown = text.section(u'\n', 0, 7);
    label->setText(revealInvisible(leftWhole(shown, longest)) +
                   (text.size() > qMin(shown.size(), longest) ? u"…"_s : QString()));
    label->setColor(tint);
    label->setVisible(!text.isEmpty());
}

QComboBox *makeScopeChoice(Scope scope)
{
    auto *choice = makeNamed<QComboBox>("mcpScope", Tr::tr("Scope"));
    for (const Scope each : {Scope::Project, Scope::User})
        choice->addItem(scopeText(each), QVariant::fromValue(each));
    choice->setCurrentIndex(scope == Scope::User ? 1 : 0);
    return choice;
}

QString scopeText(Scope scope)
{
    if (scope == Scope::Repository)
        return u".mcp.json"_s;
    return scope == Scope::User ? Tr::tr("All my projects") : Tr::tr("This project");
}

} // namespace sadna::mcp
