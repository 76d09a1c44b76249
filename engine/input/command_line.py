"""A command for players: its help and its errors are in the language of --language, or else of the system."""

from collections.abc import Callable
from itertools import pairwise
from typing import IO, Any, TypeVar

import click
from click.core import ParameterSource

from shipadventure.engine.input.faults import fault_of
from shipadventure.engine.input.text import escaped, quoted
from shipadventure.language.facts import Message, message
from shipadventure.language.languages import best_language, catalogue_files, language_of_the_system, languages
from shipadventure.language.voice import Voice

_Command = TypeVar("_Command", bound=Callable[..., Any])
_VOICE = f"{__name__}.voice"


def voice_of_command() -> Voice:
    voice: Voice = click.get_current_context().meta.get(_VOICE) or Voice(language_of_the_system())
    return voice


def tell_errors_in(language: str) -> None:
    from shipadventure.language.catalogue import CatalogueError, text_of

    try:
        text_of(catalogue_files()[language])  # or English would stand in for all of it, without a word
    except (CatalogueError, OSError) as error:
        raise click.ClickException(escaped(str(error))) from None
    click.get_current_context().meta[_VOICE] = Voice(language)


def was_language_given() -> bool:
    return click.get_current_context().get_parameter_source("language") is ParameterSource.COMMANDLINE


def refusal_for(error: Exception) -> click.ClickException:
    """In English, unless the command takes --language."""
    voice = click.get_current_context().meta.get(_VOICE)
    return WordedError(fault_of(error)) if voice else click.ClickException(str(error))


class WordedError(click.ClickException):
    def __init__(self, fault: Message, *advice: Message) -> None:
        super().__init__("\n".join(map(voice_of_command().say, [message("command-error", error=fault), *advice])))

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(escaped(self.message, keeping="\n\u00a0\u202f"), file, err=True)


class WordedUsageError(WordedError):
    exit_code = 2

    def __init__(self, fault: Message) -> None:
        super().__init__(fault, message("command-try-help", command=click.get_current_context().command_path))


class WordedOption(click.Option):
    """`help` is the id of a message, which is given `$default`. So is `metavar`."""

    def get_help_record(self, ctx: click.Context) -> tuple[str, str]:
        voice, value = voice_of_command(), ""
        if self.metavar:
            value = f"[{voice(self.metavar)}]" if isinstance(self.flag_value, str) else voice(self.metavar)
        elif isinstance(self.type, click.Choice):
            value = "|".join(map(str, self.type.choices))
        return f"{', '.join(self.opts)} {value}".strip(), voice(self.help or "", default=str(self.default))

    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        try:
            return super().type_cast_value(ctx, value)
        except click.BadParameter:
            raise WordedUsageError(self._refusal({"flag": self.opts[0], "typed": quoted(value, 200)})) from None

    def _refusal(self, values: dict[str, str]) -> Message:
        if isinstance(self.type, click.IntRange):
            return message("command-wants-number", least=str(self.type.min), most=str(self.type.max), **values)
        if isinstance(self.type, click.Choice):
            return message("command-wants-choice", choices=list(self.type.choices), **values)
        wants_a_folder = isinstance(self.type, click.Path) and not self.type.file_okay
        return message("command-wants-folder" if wants_a_folder else "command-wants-file", **values)


def worded_option(*names: str, **settings: Any) -> Callable[[_Command], _Command]:
    return click.option(*names, cls=WordedOption, **settings)


def _known_language(context: click.Context, parameter: click.Parameter, tag: str) -> str:
    """A tag such as it_IT will do."""
    if not tag.lower().startswith(code := best_language([tag])):
        fault = message("command-wants-choice", flag="--language", choices=languages(), typed=quoted(tag))
        raise WordedUsageError(fault)
    tell_errors_in(code)
    return code


language_option = worded_option(
    "--language",
    default=language_of_the_system,
    callback=_known_language,
    metavar="command-value-code",
    help="command-flag-language",
)


class WordedCommand(click.Command):
    """`about` is the id of the message that its help begins with. The docstring is for the list of commands."""

    allow_extra_args = True  # so that `parse_args` can refuse them in its own words

    def __init__(self, *arguments: Any, about: str, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.about = about

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        tell_errors_in(_language_asked_in(args))
        try:
            if extra := super().parse_args(ctx, args):
                raise WordedUsageError(message("command-extra-word", typed=quoted(extra[0])))
        except click.NoSuchOption as error:
            similar = sorted(error.possibilities or ())
            fault = message("command-no-flag", typed=quoted(error.option_name), similar=similar)
            raise WordedUsageError(fault) from None
        except click.BadOptionUsage as error:
            flags = [each for each in self.get_params(ctx) if isinstance(each, click.Option) and each.is_flag]
            is_flag = any(error.option_name in flag.opts for flag in flags)
            fault = message("command-wants-nothing" if is_flag else "command-wants-value", flag=error.option_name)
            raise WordedUsageError(fault) from None
        return []

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        voice = voice_of_command()
        formatter.write_text(voice("command-usage", command=ctx.command_path))
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(voice(self.about))
        records = [record for option in self.params if (record := option.get_help_record(ctx))]
        with formatter.section(voice("command-options")):
            formatter.write_dl([*records, (", ".join(ctx.help_option_names), voice("command-flag-help"))])


def _language_asked_in(args: list[str]) -> str:
    """Before click parses them, since a mistake in any of them is to be told in that language."""
    words = [part for word in args for part in (word.split("=", 1) if word.startswith("--") else [word])]
    asked = [value for flag, value in pairwise(words) if flag == "--language"]
    return best_language([*asked[-1:], language_of_the_system()])
