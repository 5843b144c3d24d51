#include "ui/chat/form/QuestionForm.h"

#include "agentlib/core/Text.h"
#include "agentlib/tools/Questions.h"
#include "ui/access/Announcement.h"
#include "ui/chat/FlowLayout.h"
#include "ui/chat/form/FieldEditor.h"
#include "ui/chat/transcript/CallRows.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/PlainLabel.h"

#include <QDesktopServices>
#include <QKeyEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace sadna {
namespace {

Result<QList<FormField>> fieldsToShow(const QuestionAsked &question)
{
    if (question.url.isEmpty())
        return formFields(question.schema);
    const QUrl address(question.url);
    if (address.host().isEmpty() || (address.scheme() != "https"_L1 && address.scheme() != "http"_L1))
        return fail(Tr::tr("This is not the address of a web page, so Sadna does not open it."));
    return {};
}

} // namespace

QuestionForm::QuestionForm(const Step &call, QWidget *parent)
    : QWidget(parent), m_askedSeq(call.lastSeq), m_column(new QVBoxLayout(this)), m_buttons(new FlowLayout)
{
    setObjectName("questionForm");
    setAccessibleName(questionTitle(call));
    setCursor(Qt::ArrowCursor);
    hide();
    m_column->setContentsMargins({});
    m_column->setSpacing(12);
    m_column->setSizeConstraint(QLayout::SetNoConstraint);

    const bool isOwnQuestion = call.toolName == askToolName;
    const Result<QList<FormField>> fields = fieldsToShow(*call.question);
    if (!fields) {
        auto *cause = new PlainLabel(fields.error().message, Color::Danger, this);
        cause->setObjectName("complaint");
        cause->setWordWrap(true);
        m_column->addWidget(cause);
    } else if (call.question->url.isEmpty()) {
        addFields(*fields, isOwnQuestion);
    } else {
        addVisitButton(QUrl(call.question->url));
    }
    if (call.toolName != planToolName)
        addButton(u"declineQuestion"_s, isOwnQuestion ? tr("Let the agent decide") : tr("Decline"),
                  [this] { emit answered({.action = QuestionAction::Decline}); });
    m_column->addLayout(m_buttons);
    setFocusProxy(m_editors.isEmpty() ? m_buttons->itemAt(0)->widget() : m_editors.first());
    announce(this, accessibleName());
}

QPushButton *QuestionForm::addButton(const QString &name, const QString &caption, const std::function<void()> &act)
{
    auto *button = new QPushButton(plainCaption(caption), this);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->installEventFilter(this);
    if (m_buttons->count() == 0)
        setPrimary(button);
    m_buttons->addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void QuestionForm::addFields(const QList<FormField> &fields, bool isOwnQuestion)
{
    for (const FormField &field : fields) {
        if (field.kind != FormField::Kind::Buttons)
            m_column->addWidget(m_editors.emplace_back(new FieldEditor(field, this)));
    }
    for (const FormField &field : fields) {
        for (const FormField::Option &option : field.options) {
            if (field.kind == FormField::Kind::Buttons)
                addButton("choice:"_L1 + option.value.toString(), firstLine(option.title, 60),
                          [this, values = QJsonObject{{field.key, option.value}}] { submit(values); });
        }
    }
    const QString caption = isOwnQuestion ? tr("Answer") : tr("Send");
    if (m_buttons->count() == 0)
        m_submit = addButton(u"submitAnswer"_s, fields.isEmpty() ? tr("Agree") : caption, [this] { submit({}); });
}

void QuestionForm::addVisitButton(const QUrl &address)
{
    addButton(u"openPage"_s, tr("Open %1 in the browser").arg(address.host(QUrl::FullyEncoded)), [this, address] {
        QDesktopServices::openUrl(address);
        emit answered({.action = QuestionAction::Accept});
    });
}

void QuestionForm::submit(QJsonObject values)
{
    FieldEditor *firstFaulty = nullptr;
    for (FieldEditor *editor : std::as_const(m_editors)) {
        if (const Result<QJsonValue> value = editor->checkedValue())
            values.insert(editor->field().key, *value);
        else if (!firstFaulty)
            firstFaulty = editor;
    }
    if (firstFaulty)
        firstFaulty->setFocus(Qt::OtherFocusReason);
    else
        emit answered({.action = QuestionAction::Accept, .values = values});
}

// Keys that a field leaves unused end here, and do not move or fold the rows of the transcript.
void QuestionForm::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || event->isAutoRepeat())
        return;
    if (auto *button = qobject_cast<QPushButton *>(focusWidget()))
        button->click();
    else if (m_submit)
        m_submit->click();
    else
        focusNextChild();
}

// The next card can appear in the same place, where the second half of a double click would answer it unread.
bool QuestionForm::eventFilter(QObject * /*watched*/, QEvent *event)
{
    return event->type() == QEvent::MouseButtonDblClick;
}

} // namespace sadna
