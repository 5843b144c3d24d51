#include "ui/dialogs/Parts.h"

#include "agentlib/core/Text.h"
#include "ui/access/Announcement.h"
#include "ui/theme/TextDirection.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

constexpr QChar rightToLeftMark{0x200f};

class RoomyCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(8, 4);
    }
};

// Qt's "auto default" would also make the dialog's first button answer an Enter in any field.
class DialogButton : public QPushButton
{
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            menu() ? showMenu() : click();
        else
            QPushButton::keyPressEvent(event);
    }
};

template <typename Widget>
Widget *makeNamed(const QString &name, const QString &title)
{
    auto *widget = new Widget;
    widget->setObjectName(name);
    widget->setAccessibleName(title);
    return widget;
}

// A translation's own marks are not to be spelled out as a server's are; these cannot turn Latin text round.
QString revealedMessage(const QString &text)
{
    QString shown = revealInvisible(QString(text).remove(rightToLeftMark));
    for (const QChar mark : {isolateStart, isolateEnd})
        shown.replace(revealInvisible(QString(mark)), mark);
    // A Hebrew message can start with the name of a field.
    return QGuiApplication::isRightToLeft() && hasRightToLeft(shown) ? rightToLeftMark + shown : shown;
}

} // namespace

QPushButton *makeDialogButton(const QString &name, const QString &text)
{
    auto *button = makeNamed<DialogButton>(name, {});
    button->setText(text);
    button->setAutoDefault(false);
    return button;
}

QLineEdit *makeField(const char *name, const QString &title, const QString &placeholder)
{
    auto *field = makeNamed<QLineEdit>(QLatin1StringView(name), title);
    field->setPlaceholderText(placeholder);
    field->setLayoutDirection(Qt::LeftToRight);
    return field;
}

QPlainTextEdit *makeCodeBox(const QString &name, const QString &title)
{
    auto *box = makeNamed<QPlainTextEdit>(name, title);
    box->setFont(monoFont());
    box->setTabChangesFocus(true);
    box->setLayoutDirection(Qt::LeftToRight);
    QTextOption option = box->document()->defaultTextOption();
    option.setTextDirection(Qt::LeftToRight);
    box->document()->setDefaultTextOption(option);
    return box;
}

QTreeWidget *makeTable(const char *name, const QString &title, const QStringList &columns)
{
    auto *table = makeNamed<QTreeWidget>(QLatin1StringView(name), title);
    table->setHeaderLabels(columns);
    table->setItemDelegate(new RoomyCells(table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->header()->setSectionsMovable(false);
    return table;
}

PlainLabel *makeCaption(const QString &text, QWidget *field)
{
    auto *caption = new PlainLabel(text);
    caption->setBuddy(field);
    return caption;
}

PlainLabel *makeMessage(const char *name)
{
    auto *label = makeNamed<PlainLabel>(QLatin1StringView(name), {});
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path or address must not widen the dialog.
    label->setMinimumWidth(1);
    label->hide();
    return label;
}

void keepRoomFor(PlainLabel *message)
{
    QSizePolicy policy = message->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    message->setSizePolicy(policy);
    message->setMinimumHeight(2 * message->fontMetrics().lineSpacing());
    message->setAlignment((message->alignment() & Qt::AlignHorizontal_Mask) | Qt::AlignTop);
}

void showMessage(PlainLabel *label, const QString &text, Color tint)
{
    constexpr qsizetype longest = 1200;
    const QString start = leftWhole(text.section(u'\n', 0, 7), longest);
    const QString before = label->text();
    label->setText(withLatinIsolated(revealedMessage(start)) + (text.size() > start.size() ? u"…"_s : QString()));
    label->setColor(tint);
    label->setVisible(!text.isEmpty());
    if (label->isVisible() && label->text() != before)
        announce(label, label->text());
}

} // namespace sadna
