from trainer import Rules, simulate, solve


def test_rules_show_every_field_and_what_is_not_as_at_home():
    shown = Rules(decks=2, penetration=0.6)._repr_html_()
    assert "<b>2</b>" in shown
    assert "<b>60% is dealt</b>" in shown
    assert all(f"{name}=" in shown for name in vars(Rules()))


def test_a_solution_shows_its_edge_and_the_dealers_busts():
    assert "0.457% of the first bet" in solve()._repr_html_()
    assert ">42%<" in solve()._repr_html_()
    assert ">5<" not in solve(counts=[8, 8, 8, 8, 0, 8, 8, 8, 8, 32])._repr_html_()


def test_a_simulation_shows_where_it_ended_even_after_one_round():
    for rounds in (1, 5000):
        run = simulate(rounds=rounds)
        assert f"ends at {run.results.sum():+,.1f} bets" in run._repr_html_()
        assert "nan" not in run._repr_html_()
