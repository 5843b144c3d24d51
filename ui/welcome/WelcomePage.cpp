#include "ui/welcome/WelcomePage.h"

#include "ui/dialogs/Parts.h"
#include "ui/providers/Saving.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

#include <QtConcurrentRun>

namespace sadna {
namespace {

PlainLabel *addParagraph(QVBoxLayout *column, const QString &text, const QFont &font, Color tint = Color::Text)
{
    auto *label = new PlainLabel(text, tint);
    label->setFont(font);
    label->setWordWrap(true);
    column->addWidget(label);
    return label;
}

} // namespace

WelcomePage::WelcomePage(QWidget *parent)
    : QScrollArea(parent), m_key(new QLineEdit), m_address(new QLineEdit),
      m_save(makeDialogButton("saveConnection", {})), m_test(makeDialogButton("testConnection", tr("Test connection"))),
      m_leave(makeDialogButton("leaveWelcome", tr("Not now"))),
      m_local(makeDialogButton("useLocalServer", tr("Use a local server")))
{
    setObjectName("welcomePage");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusProxy(m_key);

    auto *sheet = new QWidget;
    sheet->setMaximumWidth(fontMetrics().height() * 30);
    auto *column = new QVBoxLayout(sheet);
    column->setSpacing(6);
    column->addStretch(2);
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({44, 44}, devicePixelRatio()));
    column->addWidget(logo);
    QFont title = uiFont(QFont::Bold);
    title.setPointSizeF(proseFont().pointSizeF() * 1.6);
    addParagraph(column, tr("Connect Sadna to a model"), title);
    addParagraph(column, tr("Enter an Anthropic API key, or the address of a server that speaks the Messages API."),
                 uiFont(), Color::Muted);
    addConnectionForm(column);
    addOtherWays(column);
    column->addStretch(3);

    setWidget(new QWidget);
    widget()->setBackgroundRole(QPalette::Base);
    (new QHBoxLayout(widget()))->addWidget(sheet);
}

void WelcomePage::addConnectionForm(QVBoxLayout *column)
{
    const auto addField = [&](QLineEdit *input, const char *name, const QString &title) {
        column->addSpacing(8);
        addParagraph(column, title, uiFont(QFont::DemiBold))->setBuddy(input);
        column->addWidget(input);
        input->setObjectName(name);
        input->setLayoutDirection(Qt::LeftToRight);
        connect(input, &QLineEdit::textEdited, this, &WelcomePage::edited);
        connect(input, &QLineEdit::returnPressed, m_save, &QPushButton::click);
    };
    addField(m_key, "apiKey", tr("API key"));
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(u"sk-ant-…"_s);
    addField(m_address, "serverAddress", tr("Server address"));
    m_address->setPlaceholderText(tr("Leave empty for Anthropic's own API"));

    setPrimary(m_save);
    m_leave->setFlat(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_save);
    buttons->addWidget(m_test);
    buttons->addStretch();
    buttons->addWidget(m_leave);
    column->addSpacing(10);
    column->addLayout(buttons);
    m_outcome = makeMessage("connectionOutcome");
    keepRoomFor(m_outcome);
    column->addWidget(m_outcome);

    connect(m_test, &QPushButton::clicked, this, &WelcomePage::test);
    connect(m_save, &QPushButton::clicked, this, [this] { m_saved ? emit finished() : save(); });
    connect(m_leave, &QPushButton::clicked, this, &WelcomePage::finished);
}

void WelcomePage::addOtherWays(QVBoxLayout *column)
{
    const auto addOffer = [column](const QString &title, const QString &text, const QList<QPushButton *> &buttons) {
        auto *divider = new Strip(Color::Base);
        divider->setFixedHeight(1);
        column->addWidget(divider);
        column->addSpacing(8);
        addParagraph(column, title, uiFont(QFont::DemiBold));
        addParagraph(column, text, uiFont(), Color::Muted);
        auto *row = new QHBoxLayout;
        for (QPushButton *button : buttons)
            row->addWidget(button);
        row->addStretch();
        column->addSpacing(2);
        column->addLayout(row);
        column->addSpacing(10);
    };
    QPushButton *others = makeDialogButton("otherProviders", tr("Other providers…"));
    QPushButton *demo = makeDialogButton("startDemo", tr("Run the scripted demo"));
    addOffer(tr("Or use another model"),
             tr("Sadna finds Ollama, llama.cpp, vLLM or LM Studio on this machine; they need no key. It works with "
                "OpenAI, OpenRouter and servers like them too."),
             {m_local, others});
    addOffer(tr("Or look around first"),
             tr("In the demo, a script stands in for the model and repairs a temporary sample project with the real "
                "tools. It needs no key and no network, and costs nothing."),
             {demo});
    connect(m_local, &QPushButton::clicked, this, &WelcomePage::findLocalServer);
    connect(others, &QPushButton::clicked, this, &WelcomePage::providersRequested);
    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoRequested);
}

void WelcomePage::start(const Result<Connection> &current)
{
    m_key->clear();
    m_address->setText(current && current->isBuiltIn() ? current->baseUrl : QString());
    edited();
    if (!current)
        showMessage(m_outcome, current.error().message, Color::Danger);
}

Connection WelcomePage::typed() const
{
    return {.baseUrl = m_address->text().trimmed(),
            .apiKey = m_key->text().trimmed(),
            .name = protocolName(Protocol::Anthropic)};
}

void WelcomePage::edited()
{
    m_saved = false;
    m_testing.discard();
    m_outcome->clear();
    m_save->setText(tr("Save"));
    m_save->setEnabled(typed().isUsable());
    m_test->setEnabled(typed().isUsable());
    m_leave->show();
}

void WelcomePage::test()
{
    showMessage(m_outcome, tr("Testing…"), Color::Muted);
    m_testing.await(QtConcurrent::run(testConnection, typed()), this, [this](const Result<ConnectionReport> &found) {
        showMessage(m_outcome, found ? found->summary : found.error().message, found ? Color::Success : Color::Danger);
    });
}

void WelcomePage::save()
{
    m_testing.discard();
    showMessage(m_outcome, tr("Saving…"), Color::Muted);
    whenReady(QtConcurrent::run(saveFromForm, typed(), true), this, [this](const Result<QString> &said) {
        said ? showConnected(*said, Color::Success) : showMessage(m_outcome, said.error().message, Color::Danger);
    });
}

void WelcomePage::findLocalServer()
{
    m_testing.discard();
    m_local->setEnabled(false);
    showMessage(m_outcome, tr("Looking for a server…"), Color::Muted);
    whenReady(QtConcurrent::run(useLocalServer, m_localServers), this, [this](const Result<ConnectionReport> &found) {
        m_local->setEnabled(true);
        m_local->setFocus();
        if (!found)
            return showMessage(m_outcome, found.error().message, Color::Danger);
        const QString warning = smallContextWarning(found->models.first());
        showConnected(QString(found->summary + u' ' + warning).trimmed(),
                      warning.isEmpty() ? Color::Success : Color::Warning);
    });
}

void WelcomePage::showConnected(const QString &text, Color tint)
{
    showMessage(m_outcome, text, tint);
    m_saved = true;
    m_save->setText(tr("Continue"));
    m_save->setEnabled(true);
    m_save->setFocus();
    m_leave->hide();
    emit connectionsChanged();
}

} // namespace sadna
