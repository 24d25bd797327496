import pytest

from tests.support.workbooks import ROWS, STRAINS, strained
from trainer import read_chart
from trainer.files.roster.table import read_table
from trainer.files.sheets import SheetError


@pytest.mark.parametrize("strain", [strain for strain in STRAINS if "value" not in strain])
def test_only_cells_with_values_count_towards_a_workbooks_size(strain):
    content = strained(strain)
    assert list(read_table(content).rows.values()) == ROWS
    assert read_chart(content)["hard", 16, 1] == "S"


def test_a_value_past_the_last_row_that_is_read_is_not_silently_lost():
    with pytest.raises(SheetError, match="more than 5,000 rows"):
        read_table(strained("a value far down and far right"))
